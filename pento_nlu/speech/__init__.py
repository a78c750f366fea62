"""From sound to hypotheses: audio files, the microphone, endpointing, pocketsphinx and Whisper."""
