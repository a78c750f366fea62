# The fields of hri_msgs/LiveSpeech (REP 155).
std_msgs/Header header
string incremental
string final
float64 confidence
string language
