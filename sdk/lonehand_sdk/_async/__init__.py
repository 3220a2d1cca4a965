"""The client. The blocking one is generated from the one that awaits."""
