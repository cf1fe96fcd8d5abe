"""From matches and facts to each entry's chance, and to a verdict."""
