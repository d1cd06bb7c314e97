//! Searches over a graph of numbered nodes, and the traces that they leave.
