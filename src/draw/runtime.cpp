#include "draw/runtime.hpp"

#include "chartlore/error.hpp"
#include "draw/assets.hpp"
#include "draw/fonts.hpp"
#include "draw/heap.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "support/time_limit.hpp"
#include "table/order.hpp"

#include <fmt/format.h>
#include <quickjs/quickjs.h>

#include <memory>
#include <mutex>

namespace chartlore::draw {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_memory = std::size_t{1} << 30U;
constexpr std::size_t most_idle_memory = std::size_t{256} << 20U;
constexpr std::size_t most_stack = std::size_t{1} << 20U; // a worker thread has four times as much

/// Counting references frees most things at once. Looking for cycles is slow and finds few until a drawing is
/// over, so it is done before the next one if this much is in use, and otherwise only near the limit.
constexpr std::size_t memory_between_collections = std::size_t{32} << 20U;

std::string string_of(JSContext* context, JSValueConst value) {
    std::size_t size = 0;
    const char* bytes = JS_ToCStringLen(context, &size, value);
    std::string text = bytes == nullptr ? "" : std::string{bytes, size};
    JS_FreeCString(context, bytes);
    return text;
}

/// A QuickJS with the script loaded. One thread uses it at a time.
class Runtime {
  public:
    Runtime()
        : runtime_{heap_.new_runtime(), JS_FreeRuntime},
          context_{JS_NewContext(runtime_.get()), JS_FreeContext} {
        JS_SetMemoryLimit(runtime_.get(), most_memory);
        JS_SetMaxStackSize(runtime_.get(), most_stack);
        JS_SetGCThreshold(runtime_.get(), most_memory / 2);
        JS_SetContextOpaque(context_.get(), this);
        define_host();
        const auto* code = reinterpret_cast<const std::uint8_t*>(bytecode().data());
        const Owned script{
            this, JS_EvalFunction(context_.get(), JS_ReadObject(context_.get(), code, bytecode().size(),
                                                                JS_READ_OBJ_BYTECODE))};
        if (JS_IsException(script.value) != 0) fail(JS_GetException(context_.get()));
        JS_SetInterruptHandler(
            runtime_.get(),
            [](JSRuntime*, void* self) { return static_cast<int>(static_cast<Runtime*>(self)->is_late()); },
            this);
    }

    std::string answer(const std::string& request, const std::map<std::string, std::string_view>& texts) {
        JSContext* context = context_.get();
        texts_ = &texts;
        deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(time_limit());
        JS_UpdateStackTop(runtime_.get());
        if (heap_.in_use() > memory_between_collections) JS_RunGC(runtime_.get());
        const Owned global{this, JS_GetGlobalObject(context)};
        const Owned function{this, JS_GetPropertyStr(context, global.value, "answer")};
        Owned argument{this, JS_NewStringLen(context, request.data(), request.size())};
        const Owned promise{this, JS_Call(context, function.value, JS_UNDEFINED, 1, &argument.value)};
        if (JS_IsException(promise.value) != 0) fail(JS_GetException(context));
        for (JSContext* ignored = nullptr; JS_IsJobPending(runtime_.get()) != 0;) {
            if (JS_ExecutePendingJob(runtime_.get(), &ignored) < 0 || is_late())
                fail(JS_GetException(context));
        }
        if (JS_PromiseState(context, promise.value) != JS_PROMISE_FULFILLED)
            fail(JS_PromiseResult(context, promise.value));
        return string_of(context, Owned{this, JS_PromiseResult(context, promise.value)}.value);
    }

    [[nodiscard]] bool is_worth_keeping() const { return heap_.held() <= most_idle_memory; }

  private:
    struct Owned {
        Owned(const Runtime* owner, JSValue owned) : context{owner->context_.get()}, value{owned} {}
        Owned(const Owned&) = delete;
        Owned& operator=(const Owned&) = delete;
        ~Owned() { JS_FreeValue(context, value); }

        JSContext* context;
        JSValue value;
    };

    [[nodiscard]] bool is_late() const { return Clock::now() > deadline_; }

    [[noreturn]] void fail(JSValue thrown) const {
        const Owned error{this, thrown};
        if (is_late())
            throw InputError{
                fmt::format("drawing took more than {} seconds, which is the limit", time_limit().count()),
                "give it less data, or set CHARTLORE_TIME_LIMIT to more"};
        const std::string text = string_of(context_.get(), error.value);
        if (JS_IsNull(error.value) != 0 || text.empty() || text.ends_with("out of memory") ||
            text.ends_with("string too long"))
            throw InputError{"drawing needs more than 1 GB of memory, which is the limit",
                             "give it less data"};
        if (text.ends_with("stack overflow"))
            throw InputError{"the spec nests too deeply to be drawn",
                             "shorten its longest expression or list under \"sort\""};
        throw InputError{"the drawing could not be examined: " + one_line(text),
                         "check the spec against Vega-Lite's schema"};
    }

    /// Calls `Function` with its arguments as text. No C++ exception may pass through QuickJS.
    template <JSValue (*Function)(Runtime&, const std::string&, const std::string&)>
    static JSValue with_texts(JSContext* context, JSValueConst /*self*/, int /*count*/,
                              JSValueConst* arguments) {
        try {
            return Function(*static_cast<Runtime*>(JS_GetContextOpaque(context)),
                            string_of(context, arguments[0]), string_of(context, arguments[1]));
        } catch (const std::exception& error) {
            return JS_ThrowInternalError(context, "%s", error.what());
        }
    }

    [[nodiscard]] JSValue string(std::string_view text) const {
        return JS_NewStringLen(context_.get(), text.data(), text.size());
    }

    static JSValue text(Runtime& self, const std::string& id, const std::string& /*unused*/) {
        return self.string(self.texts_->at(id));
    }

    static JSValue width(Runtime& self, const std::string& face, const std::string& words) {
        return JS_NewFloat64(self.context_.get(), text_width(face, words));
    }

    static JSValue order(Runtime& self, const std::string& name, const std::string& labels) {
        const Json list = Json::parse(labels, nullptr, false);
        return self.string(Json(list.is_array() ? natural_order(list, name) : std::nullopt).dump());
    }

    static JSValue meant(Runtime& self, const std::string& word, const std::string& known) {
        return self.string(
            likely_meant(word, Json::parse(known).get<std::vector<std::string>>()).value_or(""));
    }

    /// All that the script can ask of the outside.
    void define_host() {
        JSContext* context = context_.get();
        const JSValue host = JS_NewObject(context);
        for (const auto& [name, function] : {std::pair{"text", &with_texts<text>},
                                             {"width", &with_texts<width>},
                                             {"order", &with_texts<order>},
                                             {"meant", &with_texts<meant>}})
            JS_SetPropertyStr(context, host, name, JS_NewCFunction(context, function, name, 2));
        JS_SetPropertyStr(context, Owned{this, JS_GetGlobalObject(context)}.value, "host", host);
    }

    Heap heap_;
    std::unique_ptr<JSRuntime, void (*)(JSRuntime*)> runtime_;
    std::unique_ptr<JSContext, void (*)(JSContext*)> context_;
    const std::map<std::string, std::string_view>* texts_ = nullptr;
    Clock::time_point deadline_ = Clock::time_point::max();
};

/// Loading the script takes as long as drawing a small chart, so a runtime that has done well is used again.
struct IdleRuntimes {
    std::mutex mutex;
    std::vector<std::unique_ptr<Runtime>> runtimes;

    std::unique_ptr<Runtime> take() {
        if (const std::scoped_lock lock{mutex}; !runtimes.empty()) {
            std::unique_ptr<Runtime> runtime = std::move(runtimes.back());
            runtimes.pop_back();
            return runtime;
        }
        return std::make_unique<Runtime>();
    }
};

} // namespace

std::string ask_script(const std::string& request, const std::map<std::string, std::string_view>& texts) {
    static IdleRuntimes& idle = *new IdleRuntimes; // other threads may still be drawing when the process ends
    std::unique_ptr<Runtime> runtime = idle.take();
    std::string answer = runtime->answer(request, texts);
    if (!runtime->is_worth_keeping()) return answer;
    const std::scoped_lock lock{idle.mutex};
    idle.runtimes.push_back(std::move(runtime));
    return answer;
}

} // namespace chartlore::draw
