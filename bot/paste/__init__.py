"""From text to segments: what is the person's, what a program's, and what still counts."""
