cmake_minimum_required(VERSION 3.21)
project(pento_nlu)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

# The ROS wheels on PyPI export include paths of the machine that built them.
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "__rosidl_generator_py$")
foreach(target IN LISTS imported)
  get_target_property(exported ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set(present "")
  foreach(folder IN LISTS exported)
    if(IS_DIRECTORY "${folder}")
      list(APPEND present "${folder}")
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${present}")
endforeach()

# pip's package holds no headers, so no C++ program could use its C++ type support.
option(PYTHON_ONLY "Build only the type support that rclpy needs" OFF)
if(PYTHON_ONLY)
  list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")
endif()

file(GLOB interfaces RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS msg/*.msg action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES action_msgs builtin_interfaces geometry_msgs std_msgs)

# These are C++, and most of the compiler's time would go into the same headers for each message.
foreach(support typesupport_c typesupport_fastrtps_c)
  if(PYTHON_ONLY AND TARGET ${PROJECT_NAME}__rosidl_${support})
    set_target_properties(${PROJECT_NAME}__rosidl_${support}
      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endforeach()

# rosidl has already installed a Python package of this name, so the library is laid over it.
# What an editable pip install has generated in the tree stays out.
file(GLOB_RECURSE library RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS pento_nlu/*)
list(FILTER library EXCLUDE REGEX "__pycache__|\\.so$|^pento_nlu/(msg|action)/")
foreach(file IN LISTS library)
  get_filename_component(folder "${file}" DIRECTORY)
  install(FILES "${file}" DESTINATION "${PYTHON_INSTALL_DIR}/${folder}")
endforeach()

install(DIRECTORY config examples launch DESTINATION share/${PROJECT_NAME})
install(PROGRAMS scripts/pento-nlu DESTINATION bin)
install(PROGRAMS scripts/pento-nlu DESTINATION lib/${PROJECT_NAME})
foreach(node speech recogniser parser interpreter dialogue board camera detections markers
    player recorder bindings world console house)
  install(PROGRAMS scripts/node DESTINATION lib/${PROJECT_NAME} RENAME ${node})
endforeach()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
