"""Find the stems and slots of a short list that is a paradigm, as a class would type one."""
