/**:
  ros__parameters:
    model: "pentomino-en"

/**/speech:
  ros__parameters:
    sends_finals: true
    timeout: 4.5
    pause: 1.2
    duplicate_window: 1.0
    lag: 0.0
    message_type: ""
    topic: ""
    partial_field: ""
    final_field: ""
    is_final_field: ""
    speaker_field: ""
    duration_fields: ""
    max_delay: 2.0

/**/recogniser:
  ros__parameters:
    sends_finals: true
    timeout: 4.5
    pause: 1.2
    duplicate_window: 1.0
    lag: 0.0
    whisper_model: "openai/whisper-base"
    pronunciations: ""
    endpoint: 0.7
    hold_back: 0.1
    noise_margin: 8.0
    microphone: ""
    start_delay: 2.0

/**/dialogue:
  ros__parameters:
    answer_timeout: 20.0
    command_timeout: 60.0
    context_timeout: 120.0
    queue_length: 16
    acknowledge: true
    max_board_age: 2.0
    max_word_age: 2.0

/**/board:
  ros__parameters:
    scene: ""
    seed: 358
    pieces: 5
    duration: 0.0

/**/camera:
  ros__parameters:
    frame_id: "board"
    board_pose: [0.0, 0.0, 0.0, 0.0]
    compressed: false
    hold: 2.0
    memory: 30.0
    holding_actions: ["take", "get"]
    removing_actions: ["delete", "discard"]

/**/detections:
  ros__parameters:
    detection_type: "Detection3DArray"
    frame_id: "base_link"
    speaker_pose: [0.0, 0.0, 0.0]
    table_height: 0.0
    class_file: ""
    class_property: "type"
    min_score: 0.3
    reach: 0.1
    compressed: false
    hold: 2.0
    memory: 30.0
    holding_actions: ["take", "get"]
    removing_actions: ["delete", "discard"]
