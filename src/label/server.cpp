#include "label/server.hpp"

#include "support/option.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <random>

namespace chartlore::label {
namespace {

constexpr const char* loopback = "127.0.0.1";

void send(httplib::Response& response, int status, const Json& json) {
    response.status = status;
    response.set_content(json.dump(-1, ' ', false, Json::error_handler_t::replace), "application/json");
}

/// Every user of the machine can reach the port, so all routes lie under a path that only the address shows.
std::string secret_path() {
    std::random_device source;
    return fmt::format("/{:08x}{:08x}{:08x}{:08x}/", source(), source(), source(), source());
}

/// It takes as long wherever the first wrong character is.
bool knows_secret(const std::string& path, const std::string& secret) {
    if (path.size() < secret.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) difference |= path[i] ^ secret[i];
    return difference == 0;
}

/// Any site that the user has open can send requests here, and one that points its own name at this
/// machine could read the replies too.
bool is_from_own_page(const httplib::Request& request, int port) {
    const std::string host = request.get_header_value("Host");
    const std::string site = request.get_header_value("Sec-Fetch-Site", "none");
    const bool follows_a_link =
        request.path.ends_with('/') && request.get_header_value("Sec-Fetch-Dest") == "document";
    return (host == fmt::format("{}:{}", loopback, port) || host == fmt::format("localhost:{}", port)) &&
           (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host) &&
           (site == "none" || site == "same-origin" || follows_a_link) &&
           (request.method == "GET" ||
            request.get_header_value("Content-Type").starts_with("application/json"));
}

} // namespace

struct Server::State {
    std::unique_ptr<Labelling> labelling;
    int port = 0;
    std::string root = secret_path();
    std::mutex mutex;
    httplib::Server server;
    std::jthread listener;

    void guard();
    void route(bool remote_data);
};

void Server::State::guard() {
    server.set_payload_max_length(4096);
    server.set_tcp_nodelay(true);
    // By default a second process could share the port.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"X-Frame-Options", "DENY"},
                                {"Referrer-Policy", "same-origin"}});
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if (knows_secret(request.path, root) && is_from_own_page(request, port))
            return httplib::Server::HandlerResponse::Unhandled;
        send(response, 403,
             {{"error", "open the whole address that `chartlore label` printed when it last started"}});
        return httplib::Server::HandlerResponse::Handled;
    });
}

void Server::State::route(bool remote_data) {
    report::Needs needs = labelling->needs();
    if (remote_data && needs.gosling) needs.connections = "*";
    const std::string page = report::html_of({{"page", "label"}, {"remote_data", remote_data}}, needs);

    // `change` returns false if the page was out of date. Either way the page gets the state as it now is.
    const auto state_after = [&](const std::function<bool(const httplib::Request&)>& change) {
        return [this, change](const httplib::Request& request, httplib::Response& response) {
            const std::scoped_lock lock{mutex};
            try {
                const int status = change(request) ? 200 : 409;
                send(response, status, labelling->state());
            } catch (const InputError& error) {
                send(response, 400, {{"error", error.what()}});
            }
        };
    };
    server.Get(root, [page](const httplib::Request&, httplib::Response& response) {
        response.set_content(page, "text/html");
    });
    server.Get(root + "rules", [&](const httplib::Request&, httplib::Response& response) {
        send(response, 200, labelling->rules());
    });
    server.Get(root + "state", state_after([](const httplib::Request&) { return true; }));
    server.Post(root + "undo", state_after([&](const httplib::Request& request) {
                    const Json body = parse_json(request.body);
                    const Json& revision = member(body, "revision");
                    return revision.is_number_unsigned() && labelling->undo(revision);
                }));
    server.Post(root + "answer", state_after([&](const httplib::Request& request) {
                    const Json body = parse_json(request.body);
                    return labelling->answer(
                        JsonView{body}["id"].text(),
                        JsonView{body}["answer"].one_of({"left", "right", "tie", "skip"}, "answer"));
                }));
}

Server::Server(std::unique_ptr<Labelling> labelling, int port, bool remote_data)
    : state_{std::make_unique<State>(std::move(labelling), port)} {
    state_->guard();
    state_->route(remote_data);
    httplib::Server& server = state_->server;
    if (port == 0) state_->port = server.bind_to_any_port(loopback);
    if (port == 0 ? state_->port < 0 : !server.bind_to_port(loopback, port))
        throw InputError{fmt::format("cannot listen on port {}", port),
                         "choose another with " + option("port")};
    state_->listener = std::jthread{[&server] { server.listen_after_bind(); }};
    server.wait_until_ready();
}

Server::~Server() { state_->server.stop(); }

std::string Server::address() const {
    return fmt::format("http://{}:{}{}", loopback, state_->port, state_->root);
}

} // namespace chartlore::label
