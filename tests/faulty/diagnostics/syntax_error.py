# Python 2, which Python 3 rejects.
print "r"
