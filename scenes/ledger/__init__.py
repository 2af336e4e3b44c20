"""Going home: the evening's purses, recaps and contests."""
