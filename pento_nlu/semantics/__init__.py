"""From parsed phrases to logical forms: λ conversion, clauses, repairs and RMRS."""
