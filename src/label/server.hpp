#pragma once

#include "label/labelling.hpp"

namespace chartlore::web {

/// Serves the labelling page on 127.0.0.1 until the process ends. `port` may be 0, for any. Calls `ready`
/// with the page's address, which holds a secret that every request needs. With `remote_data`, the page may
/// load Gosling specs' data. Throws InputError.
void serve(Labelling& labelling, int port, bool remote_data,
           const std::function<void(const std::string&)>& ready);

} // namespace chartlore::web
