// What `encode` and `bench` both take and print.
#pragma once

#include <string>

#include "cli/arguments.h"
#include "cli/messages.h"
#include "job/backend.h"

namespace sinter::cli {

// --device, --threads, --isa and --gpu.
void declare_backend(Arguments& arguments, BackendOptions& options);

// Accepts --metric. Every level so far minimises plain squared error, whatever it says.
void declare_metric(Arguments& arguments, bool& perceptual);

// "cpu (avx2, 8 threads)".
std::string describe(const DeviceUsed& device);

void append_device(const DeviceUsed& device, Record& record);

}  // namespace sinter::cli
