# Drives a Nav2 base: pento-nlu run --model nav2.yaml --add world console
extends: rover-en

places:  # x, y and yaw on your map
  kitchen: {pose: [2.0, 0.5, 0.0]}
  office: {pose: [-1.5, 2.0, 1.57]}
  charger: {pose: [-2.0, -0.5, 3.14], words: [dock, charging station]}

actions:
  go:
    ros:
      action: navigate_to_pose
      type: nav2_msgs/action/NavigateToPose
      fields: {pose: $target.pose}
  drive:
    ros:
      - when: {direction: forward}
        action: drive_on_heading
        type: nav2_msgs/action/DriveOnHeading
        fields: {target: {x: $distance}, speed: 0.2, time_allowance: 10 + 2 * $distance / 0.2}
      - when: {direction: backward}
        action: backup
        type: nav2_msgs/action/BackUp
        fields: {target: {x: $distance}, speed: 0.1, time_allowance: 10 + 2 * $distance / 0.1}
  turn:
    ros:
      action: spin
      type: nav2_msgs/action/Spin
      fields: {target_yaw: $side.sign * $angle.radians, time_allowance: 30}
  face:  # takes the map's x to point east, and needs the world node for the robot's pose
    ros:
      action: spin
      type: nav2_msgs/action/Spin
      fields: {target_yaw: wrap($heading.yaw - $robot.yaw), time_allowance: 30}
