#pragma once

#include "engine/call/call.hpp"

// The operations. They are defined under engine/advice/, engine/lint/, engine/learning/ and engine/layout/.
namespace chartlore::define {

[[nodiscard]] Definition recommend();
[[nodiscard]] Definition dashboard();
[[nodiscard]] Definition lint();
[[nodiscard]] Definition draw();
[[nodiscard]] Definition pairs();
[[nodiscard]] Definition rank();
[[nodiscard]] Definition explain();
[[nodiscard]] Definition schema();
[[nodiscard]] Definition convert();
[[nodiscard]] Definition learn();
[[nodiscard]] Definition eval();
[[nodiscard]] Definition audit();
[[nodiscard]] Definition label();
[[nodiscard]] Definition layout_measure();
[[nodiscard]] Definition layout_fit();
[[nodiscard]] Definition layout_show();
[[nodiscard]] Definition layout_check();
[[nodiscard]] Definition layout_suggest();

} // namespace chartlore::define
