# Each script tries one way of adopting Sidecam, from a scratch folder outside the checkout.
# They build their own programs, which the sanitizers' build has nothing to add to.
if(SIDECAM_SANITIZE OR NOT SIDECAM_INSTALL)
  return()
endif()

sidecam_script_tests()
set_tests_properties(adoption.examples PROPERTIES RESOURCE_LOCK display)
