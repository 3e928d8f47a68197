#pragma once

#include "tests/server/harness/room_fixture.hpp"
