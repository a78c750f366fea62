# The parameters of all nodes, at their defaults. Copy this file and pass it as params_file.
# A launch argument that is given wins over it. One that is commented out here is usually set by a
# launch argument, or is an empty list.

/**:
  ros__parameters:
    # A domain file, a model file or a bundled name. To swap it while running, set it on the
    # interpreter node.
    model: "pentomino-en"
    # Configure and activate without a lifecycle manager.
    autostart: true
    # The file that keeps the words and places that the robot is taught. auto: one for each
    # namespace and domain in $ROS_HOME/pento_nlu. Empty: they are not kept.
    taught_file: "auto"

/**/speech:
  ros__parameters:
    # Whether the recogniser closes its utterances. If not, a pause closes them.
    sends_finals: true
    # Seconds after which an unchanged, open hypothesis is dropped.
    timeout: 4.5
    # Without finals: seconds after which an unchanged hypothesis is committed.
    pause: 1.2
    # Seconds within which the same final again is a duplicate.
    duplicate_window: 1.0
    # Seconds after the robot falls silent in which its voice may be reported.
    lag: 0.0
    # Ready values for message_type, topic and the fields: hri is REP 155's LiveSpeech. speech/text
    # and speech/partial are always read. One of: text, hri, whisper_ros.
    # preset: "text"
    # The recogniser's message type, as package/msg/Name.
    message_type: ""
    # Its topic. A * matches many topics, each another speaker.
    topic: ""
    # The field with the hypothesis so far, such as result.text.
    partial_field: ""
    # The field with the final text.
    final_field: ""
    # If one field holds both: the bool field that marks a final.
    is_final_field: ""
    # The field that tells speakers apart.
    speaker_field: ""
    # Fields, between spaces, that add up to the seconds since the utterance began.
    duration_fields: ""
    # Seconds after its publication at which text is too old to be heard.
    max_delay: 2.0

/**/recogniser:
  ros__parameters:
    # Whether the recogniser closes its utterances. If not, a pause closes them.
    sends_finals: true
    # Seconds after which an unchanged, open hypothesis is dropped.
    timeout: 4.5
    # Without finals: seconds after which an unchanged hypothesis is committed.
    pause: 1.2
    # Seconds within which the same final again is a duplicate.
    duplicate_window: 1.0
    # Seconds after the robot falls silent in which its voice may be reported.
    lag: 0.0
    # The recogniser. auto is Parakeet, or Whisper for a language that Parakeet lacks. One of:
    # auto, parakeet, pocketsphinx, whisper.
    # engine: "auto"
    # Parakeet's name on the Hugging Face hub, or its folder.
    parakeet_model: "nvidia/parakeet-tdt-0.6b-v3"
    # For Parakeet. 0 is one for each core, up to four.
    threads: 0
    # Whisper's name on the Hugging Face hub, or its folder.
    whisper_model: "openai/whisper-base"
    # For pocketsphinx: a file of further words, each line a word and its CMU phones.
    pronunciations: ""
    # Seconds of silence that end an utterance.
    endpoint: 0.7
    # Seconds for which a word must stay the same before it is passed on.
    hold_back: 0.1
    # Decibels by which speech must exceed the steady noise.
    noise_margin: 3.0
    # Its number or a part of its name. Empty: the default one.
    microphone: ""
    # A topic with raw sound, to hear instead of the microphone.
    # audio_topic: ""
    # Its samples a second, if the messages do not say.
    audio_rate: 16000
    # Its interleaved channels, if the messages do not say.
    audio_channels: 1
    # A WAV file to hear once, in real time, instead.
    # audio_file: ""
    # Seconds from the first subscriber to the start of the file.
    start_delay: 2.0

/**/dialogue:
  ros__parameters:
    # Seconds that a question waits for its answer.
    answer_timeout: 15.0
    # Seconds that the robot may take for one command before it is stopped.
    command_timeout: 60.0
    # Seconds for which "again" and "and the blue one" refer to the last command.
    context_timeout: 120.0
    # Clauses that may wait while the robot is busy.
    queue_length: 16
    # Whether the robot says "Okay" when it takes on a command.
    acknowledge: true
    # Whether the robot obeys only if its name is said. "Stop" and answers need none.
    needs_name: false
    # Seconds after which a board that is not latched is no longer acted on.
    max_board_age: 2.0
    # Seconds after which a final that is still on its way is not acted on.
    max_word_age: 2.0
    # Whether actions are carried out by their `ros` entries. If not, by robot/execute.
    use_bindings: true

/**/bindings:
  ros__parameters:
    # Seconds for a service to answer, unless its action has a timeout.
    service_timeout: 10.0

/**/world:
  ros__parameters:
    # The topics with the boards that are merged.
    sources: ["sightings"]
    # The robot's own frame.
    robot_frame: "base_link"
    # Metres within which two like things are one, seen twice.
    same_place: 0.3
    # Degrees that the robot's camera takes in, around its heading.
    field_of_view: 60.0
    # Metres within which it overlooks nothing.
    sight_range: 2.0
    # Seconds that a hidden object stays on the board.
    hold: 2.0
    # Seconds that an object out of view stays known.
    memory: 600.0
    # After these the robot holds the object, so it stays on the board unseen.
    holding_actions: ["take", "get"]
    # After these nothing is selected.
    removing_actions: ["delete", "discard"]

/**/board:
  ros__parameters:
    # A JSON file with the scene to start from. Empty: random pieces.
    scene: ""
    # Chooses the random pieces.
    seed: 358
    # How many random pieces there are.
    pieces: 9
    # Seconds that a command takes.
    duration: 0.0
    # Camera pictures a second on `image`. Above 0, `board` is left to the camera node.
    # picture_rate: 0.0

/**/house:
  ros__parameters:
    # A pyrobosim world. Empty: the house that comes with it.
    world_file: ""
    # The place where the speaker is, for "bring me".
    speaker_at: "desk"
    # Simulated seconds in a second.
    speed: 1.0

/**/camera:
  ros__parameters:
    # The board's corners in the picture, as x and y in pixels, clockwise from the speaker's far
    # left. Without them pieces have no grid cells, and no poses that a robot can use.
    # corners: []
    # The frame of `board_pose` and of the published poses.
    frame_id: "board"
    # x, y and z of the board's far left corner, and the yaw in which the speaker looks.
    board_pose: [0.0, 0.0, 0.0, 0.0]
    # The side of a grid cell, in metres.
    # cell_size: 0.1
    # Read `image/compressed` instead of `image`.
    compressed: false
    # Seconds that a hidden object stays on the board.
    hold: 2.0
    # Seconds in which a lost object gets its id back.
    memory: 30.0
    # After these the robot holds the object, so it stays on the board unseen.
    holding_actions: ["take", "get"]
    # After these nothing is selected.
    removing_actions: ["delete", "discard"]
    # Publish on `sightings` for the world node, and not on `board`. Launch files set it.
    # for_world: false

/**/detections:
  ros__parameters:
    # The type of `detections`: one of vision_msgs, or yolo_ros's DetectionArray. One of:
    # Detection2DArray, Detection3DArray, DetectionArray.
    detection_type: "Detection3DArray"
    # The frame of the published poses. Its z points up.
    frame_id: "base_link"
    # The pose of the detections' frame in `frame_id`: x, y, z, then roll, pitch, yaw or a
    # quaternion. Empty: ask tf2.
    # camera_pose: []
    # x and y of the speaker in `frame_id`, and the yaw they look in: what "left" means.
    speaker_pose: [0.0, 0.0, 0.0]
    # The z at which boxes without a pose lie.
    table_height: 0.0
    # The names of the classes 0, 1, 2 and so on.
    # class_names: []
    # A text file with those names, one a line.
    class_file: ""
    # The domain's property that a class is a value of.
    class_property: "type"
    # Detections that score less are dropped.
    min_score: 0.3
    # Metres that an object moves at most between views.
    reach: 0.1
    # Read `image/compressed` instead of `image`.
    compressed: false
    # Seconds that a hidden object stays on the board.
    hold: 2.0
    # Seconds in which a lost object gets its id back.
    memory: 30.0
    # After these the robot holds the object, so it stays on the board unseen.
    holding_actions: ["take", "get"]
    # After these nothing is selected.
    removing_actions: ["delete", "discard"]
    # Publish on `sightings` for the world node, and not on `board`. Launch files set it.
    # for_world: false
