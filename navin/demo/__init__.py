"""The scratch project and the scripted agent of `navin demo`."""
