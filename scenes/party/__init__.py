"""The party: making, editing and importing characters, and the campaigns that hold them."""
