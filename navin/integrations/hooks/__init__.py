"""The process that a host starts for each event. Recording a call loads neither learner."""
