//! What is heard.
