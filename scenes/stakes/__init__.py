"""What is played for besides coins: things, prizes and IOUs."""
