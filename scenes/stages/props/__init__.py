"""Drawing pieces that stages share."""
