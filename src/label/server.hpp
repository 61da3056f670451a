#pragma once

#include "label/labelling.hpp"

#include <memory>

namespace chartlore::label {

/// Serves the labelling page on 127.0.0.1, from other threads, for as long as it lives.
class Server {
  public:
    /// `port` may be 0, for any. With `remote_data`, the page may load Gosling specs' data. Throws
    /// InputError.
    Server(std::unique_ptr<Labelling> labelling, int port, bool remote_data);
    ~Server();

    /// The page's address, which holds a secret that every request needs.
    [[nodiscard]] std::string address() const;

  private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace chartlore::label
