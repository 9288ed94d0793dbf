# Adds two moves to every path but r.
"${solution:?}" | sed -e 's/.r$/&lr/' -e 's/d$/dud/'
