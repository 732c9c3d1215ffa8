"""Build, rewrite and run the neural networks of the speech engines and of Whisper."""
