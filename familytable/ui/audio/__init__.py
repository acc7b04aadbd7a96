"""Two small programs that make the table's noise, and the handle by which the window runs them.

Audio libraries block, and crash, when a device or a sound server goes away. In a process of their
own they can do neither to the table.
"""
