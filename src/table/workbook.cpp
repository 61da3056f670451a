#include "table/workbook.hpp"

#include "chartlore/error.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/cell_formats.hpp"
#include "table/numbers.hpp"
#include "table/table.hpp"

#include <fmt/format.h>
#define MINIZ_NO_ZLIB_COMPATIBLE_NAMES
#define MINIZ_NO_ZLIB_APIS
#include <miniz/miniz.h>
#include <pugixml.hpp>

#include <map>

// A workbook is a zip file of XML parts (ECMA-376), which miniz and pugixml read. FreeXL, which would do all
// of it, drops the text that pandas writes through openpyxl and gives dates as numbers.
namespace chartlore {
namespace {

[[noreturn]] void fail_as_no_workbook() {
    throw InputError{"this is no .xlsx workbook, or is damaged or locked by a password",
                     "save it again as .xlsx or CSV"};
}

class Archive {
  public:
    explicit Archive(std::string_view bytes) {
        if (mz_zip_reader_init_mem(&zip_, bytes.data(), bytes.size(), 0) == 0) fail_as_no_workbook();
    }
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() { mz_zip_reader_end(&zip_); }

    /// Empty if there is no such part.
    pugi::xml_document part(const std::string& name) {
        pugi::xml_document document;
        const int index = mz_zip_reader_locate_file(&zip_, name.c_str(), nullptr, 0);
        mz_zip_archive_file_stat entry;
        if (index < 0 || mz_zip_reader_file_stat(&zip_, static_cast<mz_uint>(index), &entry) == 0)
            return document;
        check_file_size(entry.m_uncomp_size, {});
        std::size_t size = 0;
        void* text = mz_zip_reader_extract_to_heap(&zip_, static_cast<mz_uint>(index), &size, 0);
        if (text == nullptr ||
            !document.load_buffer_inplace_own(text, size, pugi::parse_default | pugi::parse_ws_pcdata_single))
            fail_as_no_workbook();
        return document;
    }

  private:
    mz_zip_archive zip_{};
};

/// Some writers give every name a prefix.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

pugi::xml_node child_called(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return local_name(node.name()) == name; });
}

/// The text of a string, which may come in runs of different styles.
std::string text_in(pugi::xml_node item) {
    std::string text = child_called(item, "t").child_value();
    for (const pugi::xml_node run : item) {
        if (local_name(run.name()) == "r") text += child_called(run, "t").child_value();
    }
    return replaced(text, "_x000D_", "");
}

/// How each of the workbook's styles shows a number.
std::vector<Shown> styles_in(pugi::xml_node styles) {
    std::map<int, std::string> codes;
    for (const pugi::xml_node format : child_called(styles, "numFmts"))
        codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    std::vector<Shown> shown;
    for (const pugi::xml_node style : child_called(styles, "cellXfs")) {
        const int id = style.attribute("numFmtId").as_int();
        shown.push_back(shown_by(id, codes[id]));
    }
    return shown;
}

struct Sheet {
    std::string name;
    std::string part;
    bool is_hidden = false;
};

struct Workbook {
    std::vector<Sheet> sheets;
    std::vector<std::string> strings;
    std::vector<Shown> styles;
    double first_day = 0; ///< Some workbooks count days from 1904, and not from 1900.
};

Workbook workbook_in(Archive& archive) {
    const pugi::xml_document book = archive.part("xl/workbook.xml");
    const pugi::xml_document links = archive.part("xl/_rels/workbook.xml.rels");
    Workbook workbook{.styles = styles_in(archive.part("xl/styles.xml").document_element())};
    for (const pugi::xml_node sheet : child_called(book.document_element(), "sheets")) {
        const char* id =
            sheet.find_attribute([](pugi::xml_attribute any) { return local_name(any.name()) == "id"; })
                .value();
        const std::string target =
            links.document_element().find_child_by_attribute("Id", id).attribute("Target").value();
        workbook.sheets.push_back(
            {sheet.attribute("name").value(), target.starts_with('/') ? target.substr(1) : "xl/" + target,
             std::string_view{sheet.attribute("state").as_string("visible")} != "visible"});
    }
    if (workbook.sheets.empty()) fail_as_no_workbook();
    const pugi::xml_document strings = archive.part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : strings.document_element()) workbook.strings.push_back(text_in(item));
    if (child_called(book.document_element(), "workbookPr").attribute("date1904").as_bool())
        workbook.first_day = 1462;
    return workbook;
}

Shown style_of(pugi::xml_node cell, const Workbook& workbook) {
    const std::size_t style = cell.attribute("s").as_uint();
    return style < workbook.styles.size() ? workbook.styles[style] : Shown::as_number;
}

std::string text_of_cell(pugi::xml_node cell, const Workbook& workbook) {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child_called(cell, "v").text();
    if (type == "inlineStr") return text_in(child_called(cell, "is"));
    if (std::string_view{value.get()}.empty()) return "";
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (type == "s" && value.as_uint() >= workbook.strings.size()) fail_as_no_workbook();
    if (type == "s") return workbook.strings[value.as_uint()];
    const std::optional<Number> number = type == "n" ? read_number(value.get(), false) : std::nullopt;
    if (!number) return value.get();
    return shown_text(number->value, style_of(cell, workbook), workbook.first_day);
}

/// The column of "C7" is 3, and its row 7. What is not stated is 0.
std::pair<std::size_t, std::size_t> row_and_column(const char* reference) {
    std::size_t column = 0;
    for (; *reference >= 'A' && *reference <= 'Z'; ++reference)
        column = (26 * column) + static_cast<std::size_t>(*reference - 'A' + 1);
    return {std::strtoull(reference, nullptr, 10), column};
}

struct SheetCell {
    std::size_t row = 0; ///< From 1.
    std::size_t column = 0;
    std::string text;
};

/// The cells that have a value, row by row. One that does not state its place follows the one before.
std::vector<SheetCell> cells_in(const pugi::xml_document& sheet, const Workbook& workbook,
                                const Observer& observer) {
    constexpr std::size_t most_rows = 1U << 20U;
    std::vector<SheetCell> cells;
    std::size_t uncomputed = 0;
    std::size_t bytes = 0;
    bool has_durations = false;
    for (std::size_t row = 0;
         const pugi::xml_node line : child_called(sheet.document_element(), "sheetData")) {
        const std::size_t previous = std::exchange(row, line.attribute("r").as_ullong(row + 1));
        if (row <= previous || row > most_rows) fail_as_no_workbook();
        for (std::size_t column = 0; const pugi::xml_node cell : line) {
            column = std::max(row_and_column(cell.attribute("r").value()).second, column + 1);
            std::string text = text_of_cell(cell, workbook);
            check_file_size(bytes += text.size(), {});
            if (!text.empty()) {
                has_durations |= style_of(cell, workbook) == Shown::as_duration;
                cells.push_back({row, column, std::move(text)});
            } else if (!child_called(cell, "f").empty() &&
                       std::string_view{cell.attribute("t").value()} != "str") {
                ++uncomputed;
            }
        }
    }
    if (has_durations) observer.notice("durations are read as seconds");
    if (uncomputed > 0)
        observer.notice(fmt::format("no value is saved for {}; open and save the workbook to compute them",
                                    counted(uncomputed, "formula")));
    return cells;
}

/// A cell that is merged with those below it has its value in all their rows, as a group's name is meant to.
std::vector<SheetCell> with_merged_cells(std::vector<SheetCell> cells, const pugi::xml_document& sheet) {
    const auto place_of = [](const SheetCell& cell) { return std::pair{cell.row, cell.column}; };
    std::vector<SheetCell> copies;
    std::size_t bytes = 0;
    for (const pugi::xml_node merge : child_called(sheet.document_element(), "mergeCells")) {
        const std::string range = merge.attribute("ref").value(); // "A2:A5"
        const auto first = row_and_column(range.c_str());
        const auto top = std::ranges::lower_bound(cells, first, {}, place_of);
        if (top == cells.end() || place_of(*top) != first) continue;
        const auto [last_row, last_column] = row_and_column(range.substr(range.find(':') + 1).c_str());
        // One that is wide as well is a title or a note.
        for (std::size_t row = top->row + 1;
             last_column == top->column && row <= std::min(last_row, cells.back().row); ++row) {
            check_file_size(bytes += sizeof(SheetCell) + top->text.size(), {});
            copies.push_back({row, top->column, top->text});
        }
    }
    if (copies.empty()) return cells;
    append(cells, copies);
    std::ranges::stable_sort(cells, {}, place_of);
    cells.erase(std::ranges::unique(cells, {}, place_of).begin(), cells.end());
    return cells;
}

/// Columns with no cell are left out.
std::string csv_of(const std::vector<SheetCell>& cells) {
    std::vector<std::size_t> columns = mapped(cells, &SheetCell::column);
    sort_unique(columns);
    check_size(columns.size(), cells.empty() ? 0 : cells.back().row);
    std::string csv;
    for (std::size_t next = 0, row = 1; next < cells.size(); ++row, csv += '\n') {
        if (cells[next].row != row) continue;
        for (const std::size_t column : columns) {
            if (column != columns.front()) csv += ',';
            if (next == cells.size() || cells[next].row != row || cells[next].column != column) continue;
            const std::string& text = cells[next++].text;
            csv += text.find_first_of(",\"\r\n") == std::string::npos
                       ? text
                       : '"' + replaced(text, "\"", "\"\"") + '"';
        }
    }
    if (!is_utf8(csv)) fail_as_no_workbook();
    return csv;
}

} // namespace

std::string sheet_as_csv(std::string_view bytes, const std::optional<std::string>& sheet,
                         const Observer& observer) {
    Archive archive{bytes};
    const Workbook workbook = workbook_in(archive);
    const auto read = [&](const Sheet& one) {
        const pugi::xml_document part = archive.part(one.part);
        return csv_of(with_merged_cells(cells_in(part, workbook, observer), part));
    };
    std::vector<std::string> names = mapped(workbook.sheets, &Sheet::name);
    for (std::size_t s = 0; s < names.size(); ++s) {
        const Sheet& one = workbook.sheets[s];
        if (sheet == one.name || (sheet == std::to_string(s + 1) && !contains(names, *sheet)))
            return read(one);
        std::string csv = sheet || one.is_hidden ? "" : read(one);
        if (csv.empty()) continue;
        std::erase(names, one.name);
        if (!names.empty())
            observer.notice(one_line(fmt::format("the sheet {} is read; with {}, {}", excerpt(one.name),
                                                 option("sheet"), suggestion("", names))));
        return csv;
    }
    if (sheet) throw InputError{"there is no sheet " + excerpt(*sheet), suggestion(*sheet, names)};
    return "";
}

} // namespace chartlore
