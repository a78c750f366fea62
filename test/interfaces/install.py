"""Builds other people's message packages for the tests, and installs them into this environment.

    python test/interfaces/install.py

Each folder here has the fields of the package it is named after, so that the adapters are tested
through real DDS where that package cannot be installed. One that is installed is left alone.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib  # comes with pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def is_installed(package):
    return find_spec(package) is not None


def install_tools(tools):
    """The generators that this project's own messages are built with."""
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    subprocess.run([sys.executable, "-m", "venv", tools], check=True)
    subprocess.run([tools / "bin/pip", "install", "--quiet", *requirements], check=True, cwd=tools)


def install(package, tools, source):
    source.mkdir()
    for folder in (HERE / package).iterdir():
        (source / folder.name).symlink_to(folder)
    (source / "package.xml").write_text((HERE / "package.xml.in").read_text().format(name=package))
    recipe = (
        (ROOT / "CMakeLists.txt").read_text().replace("project(pento_nlu)", f"project({package})")
    )
    # What follows the messages in this project's recipe installs its library.
    messages = recipe[: recipe.index(")", recipe.index("rosidl_generate_interfaces")) + 1]
    (source / "CMakeLists.txt").write_text(f"{messages}\nament_package()\n")
    environment = os.environ | {
        "AMENT_PREFIX_PATH": str(tools),
        "CMAKE_PREFIX_PATH": str(tools),
        "PATH": f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}",
    }
    options = [
        "-GNinja",
        "-DBUILD_TESTING=OFF",
        "-DPYTHON_ONLY=ON",
        f"-DCMAKE_INSTALL_PREFIX={sys.prefix}",
        f"-DPython3_EXECUTABLE={tools / 'bin/python'}",
        f"-DPYTHON_INSTALL_DIR={os.path.relpath(sysconfig.get_path('platlib'), sys.prefix)}",
    ]
    for step in (["-B", "build", *options], ["--build", "build", "-t", "install"]):
        subprocess.run(
            ["cmake", *step], check=True, cwd=source, env=environment, stdout=subprocess.DEVNULL
        )


def main():
    sys.path.remove(str(HERE))  # or the folders here would pass for the packages
    if sys.prefix == sys.base_prefix:
        sys.exit("run this in a virtual environment: it installs into it")
    packages = sorted(
        {file.parents[1].name for file in HERE.glob("*/*/*") if file.suffix != ".pyc"}
    )
    missing = [package for package in packages if not is_installed(package)]
    if missing and is_installed("rclpy"):
        with tempfile.TemporaryDirectory() as scratch:
            tools = Path(sys.prefix)  # Jazzy's environment has generators of its own
            if not (tools / "share/rosidl_default_generators").is_dir():
                install_tools(tools := Path(scratch, "tools"))
            for package in missing:
                print(f"building {package}", file=sys.stderr)
                install(package, tools, Path(scratch, package))


if __name__ == "__main__":
    main()
