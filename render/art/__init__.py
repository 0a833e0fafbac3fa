"""The drawings. Each is made with a Pen, in a box that runs from -50 to 50 unless it says otherwise."""
