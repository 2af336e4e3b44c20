"""What the games of hidden hands share: the private look, dealing under the cup, and reading an opponent."""
