"""The process that a host starts for each event. After a tool call it imports only light modules."""
