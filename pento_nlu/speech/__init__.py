"""From sound to hypotheses: audio files, the microphone, endpointing, and the recognisers."""
