"""All that can happen, with no Discord and no words."""
