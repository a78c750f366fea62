"""From pictures and detections to scenes, for any domain."""
