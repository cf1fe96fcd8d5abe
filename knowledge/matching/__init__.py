"""Finding entries in a text: folding, signatures, cues and ranked search."""
