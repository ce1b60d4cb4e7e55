// What several subcommands take and print.
#pragma once

#include <string>

#include "cli/arguments.h"
#include "cli/messages.h"
#include "job/backend.h"
#include "job/format_choice.h"

namespace sinter::cli {

// --device, --threads, --isa and --gpu.
void declare_backend(Arguments& arguments, BackendOptions& options);

// --usage, --metric and --bc1-black.
void declare_variant(Arguments& arguments, FormatRequest& request);

// --prefer and --gpu-family.
void declare_preference(Arguments& arguments, FormatRequest& request);

Choices<sinter_usage> usages();
Choices<sinter_gpu_family> gpu_families();

// "cpu (avx2, 8 threads)".
std::string describe(const DeviceUsed& device);

void append_device(const DeviceUsed& device, Record& record);

}  // namespace sinter::cli
