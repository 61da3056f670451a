#include "web/label_file.hpp"

#include "corpus/formats.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace chartlore::web {

LabelFile::LabelFile(std::filesystem::path path) : path_{std::move(path)}, text_{on_disk()} {
    if (!is_json_lines(path_))
        throw InputError{{path_.string()}, "answers are saved as JSON Lines", "end the name in .jsonl"};
    if (text_.empty()) {
        write(""); // so that a folder that cannot be written to is found before any work is done
        return;
    }
    for (auto& [pair, line] : read_json_lines(path_)) {
        const Place place{path_.string(), line};
        if (!pair.contains("positive") && !pair.contains("charts"))
            throw InputError{place, "this is no pair", "name a new file for the answers"};
        at_place(place, [&] { check_labels_format(pair); });
        pairs_.push_back(std::move(pair));
    }
}

void LabelFile::add(Json pair) {
    write(text_ + (text_.empty() || text_.ends_with('\n') ? "" : "\n") + pair.dump() + '\n');
    pairs_.push_back(std::move(pair));
}

void LabelFile::remove(std::size_t position) {
    std::string text;
    for (std::size_t p = 0; p < pairs_.size(); ++p) text += p == position ? "" : pairs_[p].dump() + '\n';
    write(std::move(text));
    pairs_.erase(pairs_.begin() + static_cast<std::ptrdiff_t>(position));
}

std::string LabelFile::on_disk() const { return std::filesystem::exists(path_) ? read_file(path_) : ""; }

void LabelFile::write(std::string text) {
    if (on_disk() != text_)
        throw InputError{
            {path_.string()}, "something else has changed this file", "start `chartlore label` again"};
    replace_file(path_, text);
    text_ = std::move(text);
}

} // namespace chartlore::web
