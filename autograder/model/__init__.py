"""The plain data that the stages pass on, and the wording of messages in each language."""
