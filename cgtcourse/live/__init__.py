"""What brings exported pages to life: cgtlib under Pyodide, in a worker of the reader's browser."""
