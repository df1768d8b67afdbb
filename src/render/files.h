#pragma once

#include "system/files.h"
