let ink=0
@again: gosub @add
ifink<3thengoto @again
print "{INK 2}{A}{-7}£";\
  ink: stop
@add: let ink=ink+1: return
