# The fields of whisper_msgs/Transcription (whisper_ros).
string text
float32 audio_time
float32 transcription_time
