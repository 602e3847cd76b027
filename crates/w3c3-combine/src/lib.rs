//! Combines COALS, ESA and WLM scores into W3C3.
