#include "web/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

namespace chartlore::web {
namespace {

constexpr const char* loopback = "127.0.0.1";

void send(httplib::Response& response, int status, const Json& json) {
    response.status = status;
    response.set_content(json.dump(-1, ' ', false, Json::error_handler_t::replace), "application/json");
}

/// Any site that the user has open can send requests here, and one that points its own name at this
/// machine could read the replies too.
bool is_from_own_page(const httplib::Request& request, int port) {
    const std::string host = request.get_header_value("Host");
    const std::string site = request.get_header_value("Sec-Fetch-Site", "none");
    const bool follows_a_link =
        request.path == "/" && request.get_header_value("Sec-Fetch-Dest") == "document";
    return (host == fmt::format("{}:{}", loopback, port) || host == fmt::format("localhost:{}", port)) &&
           (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host) &&
           (site == "none" || site == "same-origin" || follows_a_link) &&
           (request.method == "GET" ||
            request.get_header_value("Content-Type").starts_with("application/json"));
}

} // namespace

void serve(Labelling& labelling, int port, bool remote_data,
           const std::function<void(const std::string&)>& ready) {
    Needs needs = labelling.needs();
    if (remote_data && needs.gosling) needs.connections = "*";
    const std::string page = html_of({{"page", "label"}, {"remote_data", remote_data}}, needs);

    httplib::Server server;
    server.set_payload_max_length(4096);
    server.set_tcp_nodelay(true);
    // By default a second process could share the port.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_default_headers(
        {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}, {"X-Frame-Options", "DENY"}});
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if (is_from_own_page(request, port)) return httplib::Server::HandlerResponse::Unhandled;
        send(response, 403, {{"error", "only this machine's own page is served"}});
        return httplib::Server::HandlerResponse::Handled;
    });

    std::mutex mutex;
    // `change` returns false if the page was out of date. Either way the page gets the state as it now is.
    const auto state_after = [&](const std::function<bool(const httplib::Request&)>& change) {
        return [&, change](const httplib::Request& request, httplib::Response& response) {
            const std::scoped_lock lock{mutex};
            try {
                const int status = change(request) ? 200 : 409;
                send(response, status, labelling.state());
            } catch (const InputError& error) {
                send(response, 400, {{"error", error.what()}});
            }
        };
    };
    server.Get("/", [&](const httplib::Request&, httplib::Response& response) {
        response.set_content(page, "text/html");
    });
    server.Get("/rules", [&](const httplib::Request&, httplib::Response& response) {
        send(response, 200, labelling.rules());
    });
    server.Get("/state", state_after([](const httplib::Request&) { return true; }));
    server.Post("/undo", state_after([&](const httplib::Request&) {
                    labelling.undo();
                    return true;
                }));
    server.Post("/answer", state_after([&](const httplib::Request& request) {
                    const Json body = parse_json(request.body);
                    return labelling.answer(
                        JsonView{body}["id"].text(),
                        JsonView{body}["answer"].one_of({"left", "right", "tie", "skip"}, "answer"));
                }));

    const int wanted = port;
    if (wanted == 0) port = server.bind_to_any_port(loopback);
    if (wanted == 0 ? port < 0 : !server.bind_to_port(loopback, port))
        throw InputError{fmt::format("cannot listen on port {}", wanted), "choose another with --port"};
    ready(fmt::format("http://{}:{}/", loopback, port));
    server.listen_after_bind();
}

} // namespace chartlore::web
