"""What the games of hidden hands share: the private look, and dealing under the cup."""
