"""What a project's agents have done: the calls in its transcripts and its call log, and the mistakes among them."""
