"""What an utterance may mean in a scene, and how probable each meaning is."""
