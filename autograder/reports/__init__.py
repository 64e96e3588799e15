"""HTML pages made from records: the class overview and each student's feedback."""
