"""Time each command on a small input, and on one that is ten times as large."""
