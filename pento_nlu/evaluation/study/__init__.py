"""Every experiment of Kennington and Schlangen (2012), with our figures beside theirs."""
